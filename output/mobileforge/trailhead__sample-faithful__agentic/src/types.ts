import type { scenes } from "./theme";

export type Scene = keyof typeof scenes;

export interface Trail {
  name: string;
  details: string;
  scene: Scene;
  badge: string;
  warning?: boolean;
  to?: string;
}

export interface Stat {
  value: string;
  label: string;
}

export interface Choice {
  label: string;
  to: string;
}
