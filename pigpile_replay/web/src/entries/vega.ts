// Vega, Vega-Lite and vega-embed, which are loaded once a chart is shown.
// vega-embed takes any version of the other two. Naming them here makes it take those of deno.json.
import "vega-lite";
export { logger, Warn } from "vega";
export { default as embed } from "vega-embed";
