// A project's own Vite configuration, and a plugin that lists every module of the build in modules.json.
import path from "node:path";
import { mergeConfig } from "vite";
import own from "./OWN_CONFIG";

const listing = {
  name: "list-modules",
  generateBundle() {
    const modules = [...this.getModuleIds()].map((id) => path.relative(process.cwd(), id.replace("\0", "")));
    this.emitFile({ type: "asset", fileName: "modules.json", source: JSON.stringify(modules) });
  },
};

export default async (env) => mergeConfig(await (typeof own === "function" ? own(env) : own), { plugins: [listing] });
