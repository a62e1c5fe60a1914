// A saved season.
import { DashboardScreen } from "../season/dashboard.tsx";
import type { Kind } from "./kind.ts";

export const savedSeason: Kind = (page) => ({ Screen: DashboardScreen, view: () => page.view });
