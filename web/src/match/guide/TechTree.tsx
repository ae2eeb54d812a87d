// A faction's buildings, each with what it makes, and under it those that it opens.

import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon';
import { type Kind, kindsAt } from '../../view/command/census';
import { effectFacts, kindFacts } from '../../view/command/facts';
import { Price } from '../../view/command/hud/Price';
import { type Branch, type Chapter, needsOf, treeOf } from './chapter';
import { Picture, Toy } from './Toy';

export function TechTree(chapter: Chapter): JSX.Element {
  return (
    <section aria-label="Tech tree">
      <Branches branches={treeOf(chapter)} chapter={chapter} class="guide-tree" />
    </section>
  );
}

function Branches(props: { branches: Branch[]; chapter: Chapter; class: string }): JSX.Element {
  const { branches, chapter } = props;
  return (
    <ul class={props.class}>
      {branches.map(({ building, opens }) => (
        <li key={building.id}>
          <Building building={building} {...chapter} />
          {opens.length > 0 && <Branches branches={opens} chapter={chapter} class="guide-opens" />}
        </li>
      ))}
    </ul>
  );
}

function Building({ building, kinds, catalog }: Chapter & { building: Kind }): JSX.Element {
  const { cost, makes, researches } = building.army;
  const units = kindsAt(kinds, makes);
  const research = researches.flatMap((place) => catalog.research[place] ?? []);
  const needs = needsOf(kinds, building).map(({ name }) => name);
  return (
    <article class="guide-building" aria-label={building.name}>
      <header>
        <Picture kind={building} />
        <div>
          <h3>{building.name}</h3>
          <Price cost={cost} />
          <p class="hint">
            {[...needs.map((name) => `Needs ${name}`), ...kindFacts(building)].join(' · ')}
          </p>
        </div>
      </header>
      {units.length + research.length === 0 && <p class="guide-prose">{building.blurb}</p>}
      {units.length > 0 && (
        <ul class="guide-makes" aria-label="Trains">
          {units.map((unit) => (
            <Toy key={unit.id} kind={unit}>
              {needsOf(kinds, unit).map(
                (needed) =>
                  needed !== building && (
                    <small key={needed.id}>
                      <Icon name="lock" />
                      <span class="visually-hidden">needs</span> {needed.name}
                    </small>
                  ),
              )}
            </Toy>
          ))}
        </ul>
      )}
      {research.map(({ id, name, cost, effects }) => (
        <div key={id} class="guide-research">
          {name}
          <Price cost={cost} />
          <p class="hint">{effectFacts(effects).join(' · ')}</p>
        </div>
      ))}
    </article>
  );
}
