import { formatNumber } from "../i18n/formats";
import { t } from "../i18n/messages";
import type { Rating } from "../protocol.gen";

/** "1662", or while it rests on few sets "1662?". */
export const describeRating = ({ value, provisional }: Rating) =>
  provisional ? t("rating.provisional", { value }) : formatNumber(value);
