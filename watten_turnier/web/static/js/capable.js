// A browser that lacks what the scripts need must run none of them, and so keeps the plain forms.
// One too old to read this class fails right here, and with it every script that imports this.
export const isCapable = new (class {
  #has() {
    return Boolean(Element.prototype.replaceChildren && window.customElements && window.AbortController);
  }

  answer = this.#has();
})().answer;
