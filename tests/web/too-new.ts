// Finds, by name, what a script or a style sheet uses and some browsers lack.
// deno-lint-ignore-file no-explicit-any
import data from "@mdn/browser-compat-data" with { type: "json" };
import { parse } from "acorn";
import { full } from "acorn-walk";
import * as css from "css-tree";

/** Versions, by MDN's name for the browser. */
type Browsers = Record<string, string>;
const { api, css: styles, javascript } = data as any;

function lacks(feature: any, browsers: Browsers) {
  if (!feature?.__compat) return false;
  // The iPhone's Safari has the Mac's version numbers.
  return Object.entries({ ...browsers, safari_ios: browsers.safari }).some(([browser, version]) =>
    ![feature.__compat.support[browser] ?? []].flat().some((support) => {
      const since = parseFloat(String(support.version_added).replace("≤", ""));
      const until = parseFloat(support.version_removed ?? "Infinity");
      const isPlain = !support.flags && !support.prefix && !support.alternative_name;
      return isPlain && since <= parseFloat(version) && parseFloat(version) < until;
    })
  );
}

/** The names of members that every class which has one got too late. A script does not say which class it means. */
function lateMembers(browsers: Browsers) {
  const late = new Set<string>();
  const early = new Set<string>();
  for (const members of [...Object.values<any>(javascript.builtins), ...Object.values<any>(api)]) {
    // A class that is too new is found by its own name. Iterators are met without it.
    const isFoundByName = lacks(members, browsers) && members !== javascript.builtins.Iterator;
    for (const [name, member] of Object.entries(members)) {
      if (!lacks(member, browsers)) early.add(name);
      else if (!isFoundByName) late.add(name);
    }
  }
  return late.difference(early);
}

/** Throws on syntax that is newer than ES2022. */
export function tooNewInScript(script: string, browsers: Browsers) {
  const found = new Set<string>();
  const late = lateMembers(browsers);
  const check = (name: string, feature: unknown) => lacks(feature, browsers) && found.add(name);
  const global = (name: string) => javascript.builtins[name] ?? api[name] ?? api.Window[name];
  full(parse(script, { ecmaVersion: 2022, sourceType: "module" }), (node: any) => {
    // A shorter name is one that the minifier made up.
    if (node.type === "Identifier" && node.name.length > 3) check(node.name, global(node.name));
    if (node.type === "StaticBlock") check("static {}", javascript.classes.static.initialization_blocks);
    if (/\(\?<[=!]/.test(node.regex?.pattern ?? "")) {
      check("(?<=)", javascript.regular_expressions.lookbehind_assertion);
    }
    if (node.type === "MemberExpression" && !node.computed) {
      const owner = node.object.name?.length > 2 ? node.object.name : "";
      const member = node.property.name;
      const members = owner === "navigator" ? api.Navigator : global(owner);
      check(`${owner}.${member}`, members?.[`${member}_static`] ?? members?.[member]);
    }
    const called = node.type === "CallExpression" && !node.callee.computed && node.callee.property?.name;
    if (late.has(called)) found.add(`.${called}()`);
  });
  return [...found].sort();
}

export function tooNewInStyles(sheet: string, browsers: Browsers) {
  const found = new Set<string>();
  const check = (name: string, feature: unknown) => lacks(feature, browsers) && found.add(name);
  const functions = Object.assign({}, ...Object.values(styles.types), styles.types);
  css.walk(css.parse(sheet, { parseCustomProperty: true }), function (this: any, node: any) {
    const property = this.declaration?.property;
    if (node.type === "Atrule") check(`@${node.name}`, styles["at-rules"][node.name]);
    if (node.type === "NestingSelector") check("&", styles.selectors.nesting);
    if (node.type.startsWith("Pseudo")) check(`:${node.name}`, styles.selectors[node.name]);
    if (node.type === "Function") check(`${node.name}()`, functions[node.name]);
    if (node.type === "FeatureRange") check("(width < …)", styles["at-rules"].media.range_syntax);
    if (node.type === "Dimension") {
      const kind = node.unit.startsWith("cq") ? "container_query_length_units" : node.unit;
      check(node.unit, styles.types.length[kind]);
    }
    if (node.type === "Declaration") {
      const isPrefixedToo = this.block?.children.some((other: any) => other.property === `-webkit-${node.property}`);
      if (!isPrefixedToo) check(node.property, styles.properties[node.property]);
    }
    if (property === "cursor") return; // an iPhone has none
    if (node.type === "Identifier" && property && !lacks(styles.properties[property], browsers)) {
      check(`${property}: ${node.name}`, styles.properties[property]?.[node.name]);
    }
  });
  return [...found].sort();
}
