import { mountSavedViewer } from "../viewer/saved.js";

await mountSavedViewer();
