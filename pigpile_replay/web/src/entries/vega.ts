// Vega, Vega-Lite and vega-embed (BSD 3-Clause), which are loaded once a chart is shown.
export { default as embed } from "vega-embed";
