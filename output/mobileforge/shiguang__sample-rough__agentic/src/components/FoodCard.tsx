export default function FoodCard(props: any) {
  return (
    <div className="rounded bg-white p-4 shadow">
      <div className="text-4xl">{props.emoji}</div>
      <div className="text-gray-700">{props.name}</div>
    </div>
  );
}
