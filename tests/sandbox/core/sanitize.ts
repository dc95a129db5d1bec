import DOMPurify from "dompurify";

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Foundry's published lists, less its custom elements and embedded media, which this stand-in does not have. */
const TAGS =
  words(`header main section article aside nav footer div address h1 h2 h3 h4 h5 h6 hr br p blockquote summary
  details span code pre a label abbr cite mark q ruby rp rt small time var kbd samp dfn sub sup strong em b i u s del ins
  ol ul li dl dd dt menu table thead tbody tfoot tr th td col colgroup form input select option button datalist fieldset
  legend meter optgroup progress textarea output figure figcaption caption img picture source`);

const ANY_TAG = words(`class id title style draggable tabindex dir hidden inert role lang popover autocapitalize
  autocorrect autofocus contenteditable spellcheck translate`);

const BY_TAG: Record<string, string> = {
  a: "href name target rel",
  blockquote: "cite",
  button: "disabled name type value",
  col: "span",
  colgroup: "span",
  details: "open",
  fieldset: "disabled",
  form: "name",
  img: "height src width usemap sizes srcset alt",
  input: "checked disabled name value placeholder type alt height list max min readonly size src step width required",
  label: "for",
  li: "value",
  meter: "value min max low high optimum",
  ol: "reversed start type",
  optgroup: "disabled label",
  option: "disabled selected label value",
  output: "for form name",
  progress: "max value",
  select: "name disabled multiple size required",
  source: "media sizes src srcset type",
  table: "border",
  td: "colspan headers rowspan",
  textarea: "rows cols disabled name readonly wrap required",
  th: "abbr colspan headers rowspan scope sorted",
  time: "datetime",
};

const CONFIGURATION = {
  ALLOWED_TAGS: TAGS,
  ALLOWED_ATTR: [...ANY_TAG, ...Object.values(BY_TAG).flatMap(words)],
  SANITIZE_DOM: false,
};

DOMPurify.addHook("uponSanitizeAttribute", (element, attribute) => {
  const allowed = [...ANY_TAG, ...words(BY_TAG[element.localName] ?? "")];
  attribute.keepAttr = /^(data|aria)-/.test(attribute.attrName) || allowed.includes(attribute.attrName);
});

export const cleanHTML = (html: string): string => DOMPurify.sanitize(html, CONFIGURATION);
