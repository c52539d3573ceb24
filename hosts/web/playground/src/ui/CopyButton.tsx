import { useEffect, useState } from "preact/hooks";
import { Icon, type IconName } from "./icons.tsx";

export function CopyButton({ icon, label, text }: { icon: IconName; label: string; text: () => string }) {
  const [outcome, setOutcome] = useState<"Copied" | "Not allowed">();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 1800);
    return () => clearTimeout(timer);
  }, [outcome]);
  const copy = async () => navigator.clipboard.writeText(text());
  return (
    <button
      type="button"
      class="copy"
      title={label}
      onClick={() =>
        copy().then(
          () => setOutcome("Copied"),
          () => setOutcome("Not allowed"),
        )
      }
    >
      <Icon name={outcome === "Copied" ? "done" : icon} />
      <span aria-live="polite">{outcome ?? label}</span>
    </button>
  );
}
