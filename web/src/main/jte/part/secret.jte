@param String label
@param String value
<div class="secret">
  <label>${label}<input readonly value="${value}"></label>
  <button type="button" data-copy="${value}" hidden>Copy</button>
</div>
