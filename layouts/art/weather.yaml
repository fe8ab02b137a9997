# The words in a night's name or text that call for each weather, as regular expressions.
# The first that matches wins, so a dust storm is dust, and a thundery downpour is a storm.
dust: dust\w*|sandstorms?|sand storms?
snow: snow\w*|blizzards?|sleet\w*|hail|hailstones|flakes|ash ?fall|ice|icy
storm: storm\w*|thunder\w*|lightning|cloudbursts?|hurricanes?|typhoons?|tempests?
smog: smog\w*|smoke|smoky|fumes
fog: fog\w*|mists?|misty|haze|hazy|fret
rain: rain(s|y|ing|fall|storms?)?|drizzl\w+|downpours?|showers?|monsoons?|pouring
wind: winds?|windy|gales?|gusts?|gusty|gusting|crosswinds?
heat: heat|heatwaves?|scorching|sweltering|mirages?
dark: dark|darkness|blackouts?|brownouts?|power cuts?|lights out|moonless|no moon
