<?xml version="1.0" encoding="UTF-8"?>
<actions>
  <goal>shore</goal>
  <!-- Both spellings of an action and of a trigger. -->
  <action>
    <triggers><keyphrase>ring</keyphrase><keyphrase>pull on</keyphrase></triggers>
    <subjects><entity>bell</entity></subjects>
    <produced><entity>ferryman</entity></produced>
    <narration>Ding &amp; dong.</narration>
  </action>
  <gameAction>
    <triggers><keyword>pay</keyword></triggers>
    <subjects><entity>ferryman</entity><entity>penny</entity></subjects>
    <consumed><entity>penny</entity></consumed>
    <produced><entity>boat</entity></produced>
    <narration><![CDATA[He nods <once>.]]></narration>
  </gameAction>
  <action>
    <triggers><keyphrase>row</keyphrase></triggers>
    <subjects><entity>boat</entity><entity> oar </entity></subjects>
    <consumed><entity>bank</entity></consumed>
    <produced><entity>shore</entity></produced>
    <narration>
      You cross.
    </narration>
  </action>
  <action>
    <triggers><keyphrase>sip</keyphrase></triggers>
    <subjects><entity>tonic</entity></subjects>
    <consumed/>
    <produced><entity>health</entity></produced>
    <narration>Better.</narration>
  </action>
  <action>
    <triggers><keyphrase>grasp</keyphrase></triggers>
    <subjects><entity>nettles</entity></subjects>
    <consumed><entity>health</entity></consumed>
    <narration>They sting.</narration>
  </action>
  <action>
    <triggers><keyphrase>wait</keyphrase></triggers>
    <narration>The river goes by.</narration>
  </action>
  <action>
    <triggers><keyphrase>wait bell</keyphrase><keyphrase>loiter</keyphrase></triggers>
    <narration>A trigger can hold a name.</narration>
  </action>
  <action>
    <triggers><keyphrase>wait</keyphrase></triggers>
    <subjects><entity>bell</entity><entity>ferryman</entity></subjects>
    <narration>He waits too.</narration>
  </action>
</actions>
