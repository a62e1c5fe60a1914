import { Course } from "../course/course.js";
import { askFor, askForFile, inWidget } from "../hosts.js";

export default inWidget((parent, host) => {
  const course = new Course(parent, host, {
    done: () => host.get("_done"),
    solve: (key) => host.ask?.({ do: "solved", key }),
    reset: () => host.ask?.({ do: "reset" }),
    practice: (topic) => askFor(host, { do: "practice", topic }),
    guided: () => host.ask?.({ do: "guided" }),
    saveCard: () => askForFile(host, { do: "card" }, "pig-pile-rules.html"),
  });
  return () => course.close();
});
