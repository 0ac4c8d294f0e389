import { type ReactElement, useMemo } from "react";
import { encode } from "uqr";

interface Props {
  readonly url: string;
  readonly className?: string | undefined;
}

/** As wide as its box. */
export function Qr({ url, className }: Props): ReactElement {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(url, { border: 3 });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [url]);
  return (
    <svg viewBox={`0 0 ${size} ${size}`} className={className} role="img" aria-label={`QR code for ${url}`}>
      <rect width={size} height={size} rx={1.5} fill="#fff" />
      <path d={path} fill="#0e0d1a" shapeRendering="crispEdges" />
    </svg>
  );
}
