import { inWidget } from "../hosts.js";
import { REVIEW } from "../review/review.js";
import { mountViewer } from "../viewer/viewer.js";

export default inWidget((parent, host) => mountViewer(parent, host, REVIEW));
