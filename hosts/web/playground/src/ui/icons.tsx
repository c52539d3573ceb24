// Line icons on a 16-pixel grid.

const PATHS = {
  shape: "M8 1.8l5.6 3.1v6.2L8 14.2l-5.6-3.1V4.9zM2.6 5L8 8l5.4-3M8 8v6",
  indicator: "M8 14L1.9 4.6a11 11 0 0 1 12.2 0zM8 6.5v.01",
  flag: "M3 14.5V2M3 3c3.5-2 6 2 10.5 0v6.5c-4.5 2-7-2-10.5 0",
  model: "M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8c-4 3-4 9.4 0 12.4c4-3 4-9.4 0-12.4M2 8h12",
  edges: "M2.5 2.5h11v11h-11zM2.5 13.5l11-11",
  normals: "M2 13.5h12M8 13.5v-11M5.2 5.3L8 2.5l2.8 2.8",
  uvs: "M2.5 2.5h11v11h-11zM8 2.5v11M2.5 8h11",
  backs: "M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3",
  shader: "M9 1.8L3.2 9h4.3L7 14.2L12.8 7H8.5z",
  frame: "M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",
  play: "M4.5 2.8v10.4L13 8z",
  pause: "M5.5 3v10M10.5 3v10",
  download: "M8 2v8.5M4.5 7L8 10.5L11.5 7M2.5 13.5h11",
  open: "M8 10.5V2M4.5 5.5L8 2l3.5 3.5M2.5 13.5h11",
  link: "M6.5 9.5l3-3M7.3 4.5l1.2-1.2a3 3 0 0 1 4.2 4.2l-1.2 1.2M8.7 11.5l-1.2 1.2a3 3 0 0 1-4.2-4.2l1.2-1.2",
  copy: "M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3",
  done: "M3 8.5l3.2 3.2L13 4.8",
  reset: "M3 2.5V6h3.5M3.2 6A5.2 5.2 0 1 1 3 9.5",
  remove: "M4 4l8 8M12 4l-8 8",
  add: "M8 3v10M3 8h10",
  up: "M8 13V3M4 7l4-4l4 4",
  tween: "M1.5 8c2-7 4.5-7 6.5 0s4.5 7 6.5 0",
} as const;

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, pressed, onClick }: IconButtonProps) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
