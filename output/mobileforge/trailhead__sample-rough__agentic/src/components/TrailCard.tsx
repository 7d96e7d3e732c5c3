export default function TrailCard(props: any) {
  return (
    <div className="rounded-lg bg-white p-4 shadow">
      <div className="font-bold">{props.name}</div>
      <div style={{ color: "#999" }}>{props.distance}</div>
    </div>
  );
}
