import { inWidget } from "../hosts.js";
import { mountViewer } from "../viewer/viewer.js";

export default inWidget(mountViewer);
