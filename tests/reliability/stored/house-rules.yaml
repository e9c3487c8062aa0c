format: 1
name: Stored house rules
rules: second-edition
house_rules:
  profiles:
    space-marine: {name: Veteran, points: 41}
