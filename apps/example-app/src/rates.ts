/** What a parcel costs, by the country that it goes to. */
export const RATES = {
  DE: { carrier: 'Parcel Post', baseCents: 390, centsPerKilogram: 100, days: 2 },
  FR: { carrier: 'Euro Freight', baseCents: 690, centsPerKilogram: 150, days: 4 },
  GB: { carrier: 'Euro Freight', baseCents: 990, centsPerKilogram: 200, days: 5 },
  US: { carrier: 'Air Cargo', baseCents: 1990, centsPerKilogram: 600, days: 8 },
};

/** The rate for a country, if parcels go there. */
export function rateFor(country: unknown): (typeof RATES)['DE'] | undefined {
  return Object.entries(RATES).find(([code]) => code === country)?.[1];
}
