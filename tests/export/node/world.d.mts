// What a world adds to Foundry's own types: the game system's item, and kitgen's flags.
import "@league-of-foundry-developers/foundry-vtt-types";

type Member<Table, Value> = Extract<Table[keyof Table], Value>;

declare global {
  interface SourceConfig {
    Item: { gear: { description: string; quantity: number; crdEach: number } };
  }

  interface DataConfig {
    Item: { gear: { description: string; quantity: number; crdEach: number } };
  }

  interface FlagConfig {
    Item: { kitgen: Record<string, unknown> };
    ChatMessage: { kitgen: { macro: string; tests: any; outcome: any; next: any } };
  }

  interface AssumeHookRan {
    ready: never;
  }

  /** Foundry's constants are branded, so a bare number never fits. This passes one only if its table has it. */
  function constant<Table, const Value extends number>(
    table: Table,
    value: Value & ([Member<Table, Value>] extends [never] ? never : unknown),
  ): Member<Table, Value>;
}
