import { expect, test } from "vitest";
import { drawRegion } from ".";

// After a change to the region, `npx vitest run region-art --update` draws the picture again.
test("the sample scene's picture is the one that its description gives", async () => {
  await expect(drawRegion()).toMatchFileSnapshot("region.svg");
});
