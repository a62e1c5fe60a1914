// Rules for `deno lint` that keep the browser code plain. deno.json names this file.

type Node = Deno.lint.Node;

/** A rule that reports each node of the selector, if it passes the test. */
function forbid(selector: string, message: string, test: (node: Node) => boolean = () => true): Deno.lint.Rule {
  return {
    create: (context) => ({
      [selector](node: Node) {
        if (test(node)) context.report({ node, message });
      },
    }),
  };
}

function isParallel(node: Node) {
  if (node.type === "VariableDeclarator") {
    return node.id.type === "ArrayPattern" && node.init?.type === "ArrayExpression";
  }
  return node.type === "AssignmentExpression" && node.left.type === "ArrayPattern";
}

function hasUnnamedBoolean(node: Node) {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return false;
  return node.arguments.slice(1).some((given) => given.type === "Literal" && typeof given.value === "boolean");
}

/** Whether an assignment to a property is run by a component or a hook itself, and not by a callback of it. */
function isRunWhileRendering(node: Node) {
  if (node.type !== "AssignmentExpression" || node.left.type !== "MemberExpression") return false;
  let around: Node = node;
  while (around.type !== "Program" && !around.type.includes("Function")) around = around.parent as Node;
  return around.type === "FunctionDeclaration" && /^(use)?[A-Z]/.test(around.id?.name ?? "");
}

export default {
  name: "plain",
  rules: {
    "no-nested-conditional": forbid(
      "ConditionalExpression > ConditionalExpression",
      "Name the inner choice, or use `if`.",
    ),
    "no-logical-statement": forbid("ExpressionStatement > LogicalExpression", "Use `if`."),
    "no-void-condition": forbid('UnaryExpression[operator="void"] > LogicalExpression', "Use `if`."),
    "no-comma-operator": forbid("SequenceExpression", "Write one statement a line."),
    "no-parallel-declaration": forbid("VariableDeclarator", "Write one declaration a line.", isParallel),
    "no-parallel-assignment": forbid("AssignmentExpression", "Write one assignment a line.", isParallel),
    "no-unnamed-boolean": forbid("CallExpression", "Pass it by name, in an object.", hasUnnamedBoolean),
    "no-unnamed-boolean-in-new": forbid("NewExpression", "Pass it by name, in an object.", hasUnnamedBoolean),
    "no-change-while-rendering": forbid(
      "AssignmentExpression",
      "Change it in an effect or a handler, as shell/hooks.ts does.",
      isRunWhileRendering,
    ),
  },
} satisfies Deno.lint.Plugin;
