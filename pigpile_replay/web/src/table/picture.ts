// The table as a picture that needs no style sheet.

const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "paint-order",
];

export function asSvg(table: SVGSVGElement) {
  const copy = table.cloneNode(true) as SVGSVGElement;
  const originals = table.querySelectorAll("*");
  copy.querySelectorAll("*").forEach((node, n) => {
    const style = getComputedStyle(originals[n]);
    for (const name of PAINT) node.setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
    // Slide programs know the attribute, but not the CSS property.
    const moved = (node as SVGElement).style.transform;
    if (moved) node.setAttribute("transform", moved.replaceAll("px", ""));
    node.removeAttribute("style");
  });
  for (const node of copy.querySelectorAll(".pp-hit, .pp-effects")) node.remove();
  copy.setAttribute("width", String(table.viewBox.baseVal.width));
  copy.setAttribute("height", String(table.viewBox.baseVal.height));
  // XML cannot hold control characters, but a name can.
  const text = new XMLSerializer().serializeToString(copy).replace(/\p{Cc}/gu, " ");
  return new Blob([text], { type: "image/svg+xml" });
}

export function asPng(table: SVGSVGElement) {
  return svgToPng(asSvg(table), 1920);
}

export async function svgToPng(svg: Blob, width: number): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svg);
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = Math.round((canvas.width * image.height) / image.width);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
