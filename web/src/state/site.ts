/** The server writes the host's choices into the page, so the first frame has them and they cost no request. */
const choice = (name: string) => document.querySelector<HTMLMetaElement>(`meta[name=${name}]`)?.content;

/** Whether strangers can meet here. */
export const hasPublicLobby = () => choice("public-lobby") !== "false";

export const allowsOnlyGeneratedNames = () => choice("names") === "generated";
