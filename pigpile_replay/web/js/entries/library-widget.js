import { inWidget } from "../hosts.js";
import { mountLibrary } from "../library.js";

export default inWidget(mountLibrary);
