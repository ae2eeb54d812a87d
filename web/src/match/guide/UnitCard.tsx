// One unit in the guide: its price and figures, its powers, and how it fares against the others.

import type { JSX } from 'preact';
import type { Kind } from '../../view/command/census';
import { abilityFacts, changeName, traitsOf } from '../../view/command/facts';
import { Price } from '../../view/command/hud/Price';
import { type Chapter, makerOf, needsOf, rivalsOf } from './chapter';
import { Picture, SIDE, Toy } from './Toy';

export function UnitCard({ kind, ...chapter }: Chapter & { kind: Kind }): JSX.Element {
  const { kinds } = chapter;
  const { cost, health, ability, deploys } = kind.army;
  const deployed = kinds[deploys ?? -1];
  const sources = new Set([makerOf(chapter, kind) ?? [], needsOf(kinds, kind)].flat());
  const { beats, beatenBy } = rivalsOf(kinds, kind);
  return (
    <article class="guide-unit" aria-label={kind.name}>
      <header>
        <Picture kind={kind} />
        <div>
          <h3>{kind.name}</h3>
          <Price cost={cost} />
          <p class="hint">{[...sources].map(({ name }) => name).join(' + ')}</p>
        </div>
      </header>
      <p class="guide-prose">{kind.blurb}</p>
      <Facts facts={[`${health} health`, ...traitsOf(kind)]} />
      {deployed && <Facts title={changeName(kind, deployed)} facts={traitsOf(deployed)} />}
      {ability && <Facts title={ability.name} facts={abilityFacts(ability, kinds)} />}
      <Rivals outcome="wins" rivals={beats} />
      <Rivals outcome="loses" rivals={beatenBy} />
    </article>
  );
}

function Facts({ title, facts }: { title?: string; facts: string[] }): JSX.Element {
  return (
    <ul class="guide-facts">
      {title && <li class="is-title">{title}</li>}
      {facts.map((fact) => (
        <li key={fact}>{fact}</li>
      ))}
    </ul>
  );
}

function Rivals({
  outcome,
  rivals,
}: {
  outcome: 'wins' | 'loses';
  rivals: Kind[];
}): JSX.Element | null {
  const title = outcome === 'wins' ? 'Beats' : 'Beaten by';
  if (rivals.length === 0) return null;
  return (
    <div class="guide-rivals" data-outcome={outcome}>
      <h4>{title}</h4>
      <ul aria-label={title}>
        {rivals.map((rival) => (
          <Toy key={rival.id} kind={rival} colour={SIDE.foe} />
        ))}
      </ul>
    </div>
  );
}
