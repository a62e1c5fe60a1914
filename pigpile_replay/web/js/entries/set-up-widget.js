import { inWidget } from "../hosts.js";
import { mountSetUp } from "../live/set-up.js";

export default inWidget(mountSetUp);
