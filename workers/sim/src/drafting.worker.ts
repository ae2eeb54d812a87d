// A worker for the arena editor, apart from the match's: its calls may take long, and keep no state.

import { expose } from 'comlink';
import {
  arenaKit,
  builtInDraft,
  playBout,
  readArena,
  readDraft,
  surveyDraft,
} from '../../../core-rs/wasm/pkg/engine.js';
import { loadPart } from './engine-whole.ts';

const calls = { arenaKit, builtInDraft, playBout, readArena, readDraft, surveyDraft };

export type DraftingCalls = typeof calls;

await loadPart('rest');
expose(calls);
postMessage('ready');
