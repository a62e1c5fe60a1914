import { mountBoard } from "../board/board.js";
import { loadVega } from "../board/chart.js";
import { inWidget } from "../hosts.js";

export default {
  /** @param {{model: any, el: HTMLElement}} context */
  render(context) {
    const { model } = context;
    loadVega(async () => (await model.widget_manager.get_model(model.get("_vega"))).get("code"));
    return inWidget(mountBoard).render(context);
  },
};
