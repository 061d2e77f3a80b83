import type { Language } from "../text/language";
import { picturePath } from "./addresses";
import { HEIGHT, WIDTH } from "./drawing";
import { WORDS } from "./words";

interface Props {
  /** The site's address, with its last slash. Empty if the build was not told. */
  site: string;
  path: string;
  language: Language;
  title: string;
  description: string;
  picture: string;
}

/** What a search or a chat shows of a page. They take only absolute addresses. */
export function Preview({ site, path, language, title, description, picture }: Props) {
  const { text, locale } = WORDS[language];
  return (
    <>
      <meta property="og:type" content="website" />
      <meta property="og:site_name" content={text.name} />
      <meta property="og:locale" content={locale} />
      <meta property="og:title" content={title} />
      <meta property="og:description" content={description} />
      {site && (
        <>
          <link rel="canonical" href={site + path} />
          <meta property="og:url" content={site + path} />
          <meta property="og:image" content={site + picturePath(picture)} />
          <meta property="og:image:width" content={String(WIDTH)} />
          <meta property="og:image:height" content={String(HEIGHT)} />
          <meta name="twitter:card" content="summary_large_image" />
        </>
      )}
    </>
  );
}
