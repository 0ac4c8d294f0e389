import type { ScreenProps } from "../../../ui/game-pages.ts";
import type { Action } from "../rules/actions.ts";
import type { Options } from "../rules/options.ts";
import type { Event } from "../rules/state.ts";
import type { View } from "../rules/view.ts";

export type Props = ScreenProps<Options, Action, View, Event>;
