# The fields are those of evaluator.report.metrics.Metric. The order is that of the columns.
- {key: build, label: Build, group: Build, axis: build, field: build_passed, top: 1, style: percent, digits: 0, headline: true,
   about: The project passes its own type check and bundles.}
- {key: page_coverage, label: Screens found, group: Build, axis: build, field: page_coverage, top: 1, style: percent,
   about: The share of the design's screens that the running app has.}

- {key: navigation, label: Navigation, group: Navigation, axis: navigation_test, field: pass_rate, top: 1, style: percent, headline: true,
   about: The share of cases in which a tap on the named control shows the target screen.}
- {key: navigation_strict, label: Strict, group: Navigation, axis: navigation_test, field: strict_pass_rate, top: 1, style: percent,
   about: "The pass rate, with passes that needed a search for the control counted as failures."}
- {key: navigation_changed, label: Changed, group: Navigation, axis: navigation_test, field: changed_rate, top: 1, style: percent,
   about: "MobileForge's lenient rule: the tap changed the URL or the HTML at all."}

- {key: borda, label: Borda, group: Visual fidelity, axis: navigation_visual, field: borda, top: 1, digits: 3, headline: true,
   about: The share of the other runs' screens that a screen beats. It holds only within the runs that were ranked together.}
- {key: likeness, label: Likeness, group: Visual fidelity, axis: navigation_visual, field: likeness, top: 1, digits: 3, headline: true,
   about: "Computed from layout scores and pixels. Not a model's judgement."}
- {key: pointwise, label: Marks, group: Visual fidelity, axis: navigation_visual, field: pointwise, top: 5, digits: 2, headline: true,
   about: "The judge's weighted marks from 1 to 5, with 0 for a missing or pasted screen."}
- {key: borda_minmax, label: Min-max Borda, group: Visual fidelity, axis: navigation_visual, field: borda_minmax, top: 1, digits: 3,
   about: "MobileForge's figure: 1 for the best version of a screen and 0 for the worst."}

- {key: rda, label: RDA, group: Layout, axis: layout, field: rda, top: 100, headline: true,
   about: "How close elements lie to their places in the design, from 0 to 100."}
- {key: gda, label: GDA, group: Layout, axis: layout, field: gda, top: 100, headline: true,
   about: "How well elements keep the design's alignment groups, from 0 to 100."}
- {key: sda, label: SDA, group: Layout, axis: layout, field: sda, top: 100, headline: true,
   about: "How alike colours, font sizes and corner radii are, from 0 to 100."}
- {key: invented, label: Invented, group: Layout, axis: layout, field: invented_share, top: 1, style: percent, better: lower,
   about: The share of generated elements that have no partner in the design.}

- {key: loc, label: LoC, group: Maintainability, axis: project_quality, field: scale.total_loc, style: count, better: null, headline: true,
   about: Lines of code. Neither more nor fewer is better.}
- {key: reuse, label: Reuse, group: Maintainability, axis: project_quality, field: component_reuse.component_reuse_rate, digits: 2, headline: true,
   about: Uses of shared components for each shared component.}
- {key: dead_components, label: Dead, group: Maintainability, axis: project_quality, field: component_reuse.dead_component_rate,
   top: 1, style: percent, better: lower, headline: true, about: The share of components that the app never renders.}
- {key: color_consistency, label: Colour, group: Maintainability, axis: project_quality, field: design_consistency.color_token_consistency,
   top: 1, digits: 2, headline: true, about: "MobileForge's ColorConsistency: 1 − distinct colour classes / uses of them."}
- {key: token_score, label: Design tokens, group: Maintainability, axis: project_quality, field: design_consistency.token_score,
   top: 1, digits: 2, about: "How consistently colours and sizes come from a scale, from 0 to 1. Pasting code does not raise it."}
- {key: duplicated_jsx, label: Duplicated, group: Maintainability, axis: project_quality, field: duplication.duplicated_jsx_rate,
   top: 1, style: percent, better: lower, about: The share of JSX elements that are copies of others.}
- {key: type_escapes, label: Type escapes, group: Maintainability, axis: project_quality, field: type_system.escapes_per_kloc,
   better: lower, about: "Uses of any, @ts-ignore and the like in a thousand lines."}

- {key: tokens, label: Tokens, group: Efficiency, axis: efficiency, field: total_tokens, style: count, better: lower, headline: true,
   about: Input and output tokens spent on generating one app.}
- {key: cost, label: Cost, group: Efficiency, axis: efficiency, field: estimated_cost_usd, style: dollars, digits: 2, better: lower, headline: true,
   about: US dollars spent on generating one app. What evaluation cost is not included.}
- {key: model_time, label: Model time (s), group: Efficiency, axis: efficiency, field: llm_time_sec, style: count, better: lower,
   about: Seconds spent waiting for the model.}
- {key: wall_time, label: Wall time (s), group: Efficiency, axis: efficiency, field: wall_time_sec, style: count, better: lower,
   about: Seconds from the start of generation to its end.}
- {key: calls, label: Calls, group: Efficiency, axis: efficiency, field: llm_call_count, better: lower,
   about: Requests to the model.}

- {key: accessibility, label: A11y, group: Accessibility, axis: accessibility, field: score, top: 100, headline: true,
   about: "From axe-core's violations on the screens that were found, from 0 to 100."}
