@param stones.web.course.SectionFilter filter
@if(!filter.sections().isEmpty())
  <label>Section
    <select name="section">
      <option value="">All sections</option>
      @for(String section : filter.sections())<option value="${section}" selected="${section.equals(filter.chosen())}">${section}</option>@endfor
    </select>
  </label>
@endif
