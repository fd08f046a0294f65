<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
  <id>{{ address }}/v1/revisions?format=atom{{ query }}</id>
  <title>{{ self::printable(title) }}</title>
  <updated>{{ updated }}</updated>
  <generator>keygrace</generator>
  <link rel="self" type="application/atom+xml" href="{{ address }}/v1/revisions?format=atom{{ query }}"/>
  {%- for it in entries %}
  <entry>
    <id>urn:keygrace:revision:{{ it.id }}</id>
    <title>Revision {{ it.revision.number }}: {{ self::printable(it.title) }}</title>
    <updated>{{ it.revision.time }}</updated>
    <author><name>{{ self::printable(it.revision.author) }}</name></author>
    <link rel="alternate" type="text/html" href="{{ address }}/history/{{ it.revision.number }}"/>
    <content type="xhtml"><div xmlns="http://www.w3.org/1999/xhtml">
      {%- if let Some(exception) = it.revision.exception %}
      <p>Exception to the policy: {{ self::printable(exception) }}</p>
      {%- endif %}
      {%- for change in it.changes %}
      <p>{{ change.action }} {{ change.project }} <code>{{ self::printable(&change.subject()) }}</code></p>
      <ul>
        {%- for field in change.fields() %}
        <li>{{ field.name }}:
          {%- if let Some(before) = field.before %} was <code>{{ self::printable(before) }}</code>{% if field.after.is_some() %}, now{% endif %}{% endif %}
          {%- if let Some(after) = field.after %} <code>{{ self::printable(after) }}</code>{% endif -%}
        </li>
        {%- endfor %}
      </ul>
      {%- endfor %}
      {%- if it.unlisted > 0 %}
      <p>And {{ it.unlisted }} more.</p>
      {%- endif %}
    </div></content>
  </entry>
  {%- endfor %}
</feed>
