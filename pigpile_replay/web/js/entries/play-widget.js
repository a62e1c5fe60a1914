import { inWidget } from "../hosts.js";
import { mountPlay } from "../live/play.js";

export default inWidget(mountPlay);
