import type { VNode } from "preact";
import {
  areDefaultRules,
  defaultRules,
  houseRuleChoices,
  houseRuleNames,
} from "../../../games/kasino/house-rules.ts";
import { houseRuleText } from "../../../i18n/wording/kasino/match.ts";
import { usePage } from "../context.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/select.tsx";
import { usePreferences } from "./preferences.ts";

const defaults = Object.fromEntries(houseRuleNames.map((name) => [name, defaultRules[name]]));

export function HouseRulesDialog({ onClose }: { onClose(): void }): VNode {
  const { say } = usePage();
  const [{ rules = defaultRules } = {}, change] = usePreferences();
  const words = say.kasino.houseRules;
  return (
    <Dialog title={say.kasino.menu.houseRules} onClose={onClose}>
      <p class="small">{words.intro}</p>
      {houseRuleNames.map((name) => (
        <Select
          label={say.kasinoPage.houseRules[name]}
          values={houseRuleChoices[name]}
          value={rules[name]}
          name={(choice) => houseRuleText(name, choice, say)}
          onChoose={(choice) => change({ rules: { [name]: choice } })}
        />
      ))}
      <Button disabled={areDefaultRules(rules)} onClick={() => change({ rules: defaults })}>
        {words.reset}
      </Button>
    </Dialog>
  );
}
