export default function Garden() {
  return <h1 className="p-4 text-[#117733]">My garden</h1>;
}
