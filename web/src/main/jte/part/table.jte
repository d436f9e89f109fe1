@param String label
@param gg.jte.Content head
@param gg.jte.Content body
<div class="scroll" tabindex="0" role="group" aria-label="${label}"><table class="list"><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table></div>
