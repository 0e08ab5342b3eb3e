/** One language's numbers, lists and dates, for use outside a message. */
export interface Grammar {
  number: (value: number, fractionDigits?: number) => string;
  /** From a share between 0 and 1. */
  percent: (share: number, fractionDigits?: number) => string;
  list: (items: readonly string[]) => string;
  /** From YYYY-MM. */
  month: (month: string) => string;
  /** From YYYY-MM-DD, without the year. */
  day: (day: string) => string;
}

/** Intl's formatters are slow to make, so each is made once, when it is first used. */
function cached<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Intl loads its data at first use, which would hold up the first player's click. */
export function warmUpIntl({ number, list, month }: Grammar): void {
  list([number(2), month('2000-01')]);
}

export function grammar(locale: string): Grammar {
  const numbers = (style: 'decimal' | 'percent'): ((digits: number) => Intl.NumberFormat) =>
    cached(
      (digits) =>
        new Intl.NumberFormat(locale, {
          style,
          minimumFractionDigits: digits,
          maximumFractionDigits: digits,
        }),
    );
  const [decimals, percents] = [numbers('decimal'), numbers('percent')];
  const lists = cached((tag: string) => new Intl.ListFormat(tag));
  const months = cached(
    (tag: string) => new Intl.DateTimeFormat(tag, { month: 'long', year: 'numeric', timeZone: 'UTC' }),
  );
  const days = cached(
    (tag: string) => new Intl.DateTimeFormat(tag, { day: 'numeric', month: 'long', timeZone: 'UTC' }),
  );
  return {
    number: (value, digits = 0) => decimals(digits).format(value),
    percent: (share, digits = 0) => percents(digits).format(share),
    list: (items) => (items.length > 1 ? lists(locale).format(items) : items.join('')),
    month: (month) => months(locale).format(Date.parse(month)),
    day: (day) => days(locale).format(Date.parse(day)),
  };
}
