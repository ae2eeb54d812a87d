// Tells a browser that cannot run the game so, by name, with the version that it needs.
//
// `inline.ts` puts this in the page, ahead of the bundle and with only its types removed. It must
// parse where the bundle does not, so it is written in ES5 and imports nothing.
// biome-ignore-all lint/style/useTemplate: ES5 has no templates.
// biome-ignore-all lint/complexity/useArrowFunction: ES5 has no arrows.
// biome-ignore-all lint/correctness/noInnerDeclarations: ES5 has only `var`.

declare const MINIMUMS: typeof import('./inline.ts').MINIMUMS;

(function () {
  var TRY_ANYWAY = 'tinfront-try-anyway';
  var agent = navigator.userAgent;

  /** The version that follows `pattern` in the user agent, as "16.4", or '' if there is none. */
  function versionAfter(pattern: string): string {
    var found = new RegExp(pattern + '(\\d+)(?:[._]([1-9]\\d*))?').exec(agent);
    return found ? found[1] + (found[2] ? '.' + found[2] : '') : '';
  }

  function isBefore(version: string, needed: string): boolean {
    var has = version.split('.');
    var needs = needed.split('.');
    var majors = Number(has[0]) - Number(needs[0]);
    return majors === 0 ? Number(has[1] || 0) < Number(needs[1] || 0) : majors < 0;
  }

  function tooOld(name: string, version: string, needed: string, remedy: string): string {
    if (!version || !isBefore(version, needed)) return '';
    var needs = name + ' ' + needed + ' or later. ';
    return name + ' ' + version + ' is too old for Tinfront, which needs ' + needs + remedy;
  }

  function useAnother(): string {
    var others = ', Chrome ' + MINIMUMS.chrome + ' or Firefox ' + MINIMUMS.firefox;
    return 'Open this page in Safari ' + MINIMUMS.safari + others + ', or a later one.';
  }

  /** Other browsers that are built on Chrome number their versions in their own ways. */
  function chromeVerdict(version: string): string {
    var brands = [
      ['SamsungBrowser/', 'Samsung Internet', MINIMUMS.samsung],
      ['Android.*OPR/', 'Opera', MINIMUMS.operaAndroid],
      ['OPR/', 'Opera', MINIMUMS.opera],
      ['EdgA?/', 'Edge', MINIMUMS.chrome],
      ['; wv\\).*Chrome/', 'Android System WebView', MINIMUMS.chrome],
      ['Chrome/', 'Chrome', MINIMUMS.chrome],
    ] as const;
    if (!isBefore(version, MINIMUMS.chrome)) return '';
    return brands.reduce(function (verdict: string, brand) {
      return verdict || tooOld(brand[1], versionAfter(brand[0]), brand[2], 'Update it to play.');
    }, '');
  }

  /**
   * Other browsers on an iPhone or iPad have its system's engine, and may pose as a far older Safari.
   * The features came with the oldest Safari that will do, so a name only words the verdict.
   */
  function safariVerdict(): string {
    if (hasFeatures()) return '';
    var safari = /CriOS|FxiOS|EdgiOS|OPT\//.test(agent) ? '' : versionAfter('Version/');
    if (/Macintosh/.test(agent))
      return tooOld('Safari', safari, MINIMUMS.safari, 'Update it with Software Update.');
    var update = 'Update this device under Settings, General, Software Update.';
    return safari
      ? tooOld('Safari', safari, MINIMUMS.safari, update)
      : tooOld('iOS', versionAfter(' OS '), MINIMUMS.safari, update);
  }

  function verdictByName(): string {
    if (/MSIE |Trident\//.test(agent))
      return 'Internet Explorer is too old for Tinfront. ' + useAnother();
    if (/Edge\//.test(agent))
      return tooOld('Edge', versionAfter('Edge/'), MINIMUMS.chrome, 'Update it to play.');
    var chrome = versionAfter('Chrome/');
    if (chrome) return chromeVerdict(chrome);
    var firefox = versionAfter('Firefox/');
    if (firefox) return tooOld('Firefox', firefox, MINIMUMS.firefox, 'Update it to play.');
    return /iPhone|iPad|iPod|Macintosh.*Safari\//.test(agent) ? safariVerdict() : '';
  }

  /** For browsers with no name that is known: the newest things that the game cannot do without. */
  function hasFeatures(): boolean {
    try {
      return (
        // biome-ignore lint/complexity/useRegexLiterals: as a literal it would not parse before Safari 16.4.
        new RegExp('(?<=a)b').test('ab') &&
        'Segmenter' in Intl &&
        'toSorted' in Array.prototype &&
        'timeout' in AbortSignal &&
        'showModal' in HTMLDialogElement.prototype
      );
    } catch (_unknown) {
      return false;
    }
  }

  function verdictByFeatures(): string {
    if (!hasFeatures()) return 'This browser is too old for Tinfront. ' + useAnother();
    if (typeof WebAssembly === 'object') return '';
    return 'Tinfront needs WebAssembly, which is turned off here. If Lockdown Mode or a strict security setting is on, make an exception for this site.';
  }

  /** Storage may be refused outright, and the choice then lasts only as long as the page. */
  function wasOverruled(now?: true): boolean {
    try {
      if (now) sessionStorage.setItem(TRY_ANYWAY, 'yes');
      return sessionStorage.getItem(TRY_ANYWAY) !== null;
    } catch (_refused) {
      return false;
    }
  }

  function add(parent: HTMLElement, tag: string, text: string, style: string): HTMLElement {
    var child = parent.appendChild(document.createElement(tag));
    child.appendChild(document.createTextNode(text));
    child.style.cssText = style;
    return child;
  }

  /** The game's style sheet may not parse here either. */
  function show(verdict: string, mayWork: boolean): void {
    var plate = 'border:3px solid #2b2340;border-radius:14px;color:#2b2340;';
    var display = 'font-family:"Lilita One",sans-serif;font-weight:400;';
    var page = add(
      document.body,
      'main',
      '',
      'position:fixed;top:0;right:0;bottom:0;left:0;z-index:9;overflow:auto;padding:12vh 16px 16px;background:#231a3c;text-align:center',
    );
    page.id = 'unsupported';
    add(page, 'h1', 'Tinfront', display + 'margin:0 0 16px;color:#ffd23f;font-size:52px');
    var panel = add(
      page,
      'div',
      '',
      plate + 'max-width:460px;margin:auto;padding:20px;background:#fff4dc',
    );
    add(panel, 'p', verdict, 'margin:0;font:600 18px/1.4 sans-serif').setAttribute('role', 'alert');
    if (!mayWork) return;
    var style = plate + display + 'margin-top:16px;padding:10px 20px;background:#ffd23f;';
    var button = add(panel, 'button', 'Try anyway', style + 'font-size:20px');
    button.onclick = function () {
      wasOverruled(true);
      document.body.removeChild(page);
      dispatchEvent(new Event(TRY_ANYWAY));
    };
    button.focus();
  }

  var lacking = verdictByFeatures();
  var verdict = verdictByName() || lacking;
  // A browser may give a false name, so one that has the features may try.
  if (lacking || (verdict && !wasOverruled())) show(verdict, !lacking);
})();
