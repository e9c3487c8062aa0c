format: 1
name: Home Guard
rules: second-edition
house_rules:
  profiles:
    militia: {name: Militiaman, army: Home Guard, points: 4}
