// A row of tabs. Python swaps the screen under it.
import { html, keepingFocus, root, setChildren, svg } from "../dom.js";
import { inWidget } from "../hosts.js";
import { button, languagePicker, problemLine } from "../inputs.js";
import { pig } from "../table/card.js";
import { speaker } from "../words.js";

export default inWidget((parent, host) => {
  const say = speaker(host);
  const [node, bar] = [root(host.get("_brand") ? "pp-nav pp-brand" : "pp-nav"), html("div", { class: "pp-bar" })];
  node.removeAttribute("tabindex");
  node.append(bar, problemLine(host));
  /** @param {string} tab */
  const tabButton = (tab) => {
    const pick = async () => {
      node.setAttribute("aria-busy", "true");
      await host.ask?.({ do: "pick", tab });
      node.removeAttribute("aria-busy");
    };
    return button(`go-${tab}`, say(`go_${tab}`), pick, { "aria-current": tab === host.get("_picked") && "page" });
  };
  const draw = () =>
    keepingFocus(node, () => {
      node.lang = host.get("lang");
      const logo = svg("svg", { viewBox: "-13 -13 26 26", width: 34, "aria-hidden": "true" }, pig(0, 0));
      const brand = host.get("_brand") && html("strong", { class: "pp-group" }, logo, say("pig_pile"));
      const tabs = html("div", { class: "pp-group pp-nav-tabs" }, ...host.get("_tabs").map(tabButton));
      setChildren(bar, brand, tabs, languagePicker(host, say));
    });
  for (const name of ["lang", "_picked"]) host.on(name, draw);
  draw();
  parent.append(node);
  return () => node.remove();
});
