import { inWidget } from "../hosts.js";
import { mountRecord } from "../live/record.js";

export default inWidget(mountRecord);
