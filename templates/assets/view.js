// What a table is showing, kept so that Back, a reload and a copied address all bring it back.

const storedView = {
  key: `whydoku view ${location.pathname}`,
  last: "",

  /** The address has the first word, then this entry of the history, then this tab's last view. */
  read() {
    const linked = location.hash.includes("=") ? location.hash.slice(1) : null;
    try {
      this.last = sessionStorage.getItem(this.key) ?? "";
    } catch {
      // With storage off, only a link from another page loses the view.
    }
    return new URLSearchParams(linked ?? history.state?.view ?? this.last);
  },

  /**
   * @param {URLSearchParams} view
   * @param {boolean} keepsAnchor whether to leave an address such as #faulty as it is
   */
  write(view, keepsAnchor) {
    const text = String(view);
    this.last = text;
    const isAnchor = keepsAnchor && location.hash && !location.hash.includes("=");
    const address = location.href.split("#")[0] + (isAnchor ? location.hash : text && `#${text}`);
    try {
      history.replaceState({ view: text }, "", address);
      sessionStorage.setItem(this.key, text);
    } catch {
      // Some browsers refuse a rapid run of these; the address then lags behind.
    }
  },
};
