import { useNavigate } from "react-router-dom";

export default function Header(props: any) {
  const nav = useNavigate();
  return (
    <div className="flex gap-4 bg-orange-500 p-4 text-xl text-white">
      <span onClick={() => nav(-1)}>←</span>
      <span>{props.title}</span>
    </div>
  );
}
