import "../ui/tokens.css";
import { createRoot } from "react-dom/client";
import { wakeSound } from "../ui/sound.ts";
import { App } from "./App.tsx";

// zod would otherwise probe for `eval`, which the content security policy reports. It reads this when it loads.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

for (const gesture of ["pointerup", "keydown"]) document.addEventListener(gesture, wakeSound, { passive: true });

const root = document.getElementById("app");
if (root) createRoot(root).render(<App />);
