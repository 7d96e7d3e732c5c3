export type IconName =
  | "compass"
  | "calendar"
  | "basket"
  | "user"
  | "bell"
  | "search"
  | "leaf"
  | "clock"
  | "bowl"
  | "flame"
  | "cake"
  | "chart"
  | "plus"
  | "minus"
  | "share"
  | "check"
  | "settings"
  | "heart"
  | "book"
  | "back"
  | "chevron"
  | "play"
  | "close";

export type DishKind = "beef" | "shrimp" | "tofu" | "porridge" | "soup";

export interface Recipe {
  name: string;
  note: string;
  dish: DishKind;
}

export interface ProduceItem {
  name: string;
  note: string;
  shape: "round" | "root" | "egg" | "mushroom" | "leaf";
  color: string;
}

export interface Stat {
  value: string;
  label: string;
}
