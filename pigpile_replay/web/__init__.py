"""The browser code: TypeScript and CSS in `src/`, and the bundles that the build makes of them in `dist/`."""
