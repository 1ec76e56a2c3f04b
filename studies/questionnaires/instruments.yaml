# The items are their authors' own words, since a reworded instrument is another one. See NOTICE.md.
nasa_tlx:
  title: Raw NASA-TLX
  text: How was that task for you?
  credit: NASA Task Load Index (Hart and Staveland, 1988), without the weighting (Hart, 2006)
  rule: the mean of six ratings from 0 to 100, where more is a higher workload
  least: 0
  most: 100
  step: 5
  items:
    - {name: mental, text: "Mental Demand: How mentally demanding was the task?", low: Very Low, high: Very High}
    - {name: physical, text: "Physical Demand: How physically demanding was the task?", low: Very Low, high: Very High}
    - {name: temporal, text: "Temporal Demand: How hurried or rushed was the pace of the task?", low: Very Low, high: Very High}
    - {name: performance, text: "Performance: How successful were you in accomplishing what you were asked to do?", low: Perfect, high: Failure}
    - {name: effort, text: "Effort: How hard did you have to work to accomplish your level of performance?", low: Very Low, high: Very High}
    - {name: frustration, text: "Frustration: How insecure, discouraged, irritated, stressed, and annoyed were you?", low: Very Low, high: Very High}
sus:
  title: System Usability Scale
  text: Here, “the system” is the assistant.
  credit: System Usability Scale (Brooke, 1996), © Digital Equipment Corporation, 1986
  rule: from 0 to 100, as 2.5 times the sum of the odd answers less 1 and of 5 less the even ones
  least: 1
  most: 5
  step: 1
  items:
    - {name: "1", text: I think that I would like to use this system frequently., low: Strongly disagree, high: Strongly agree}
    - {name: "2", text: I found the system unnecessarily complex., low: Strongly disagree, high: Strongly agree, reversed: true}
    - {name: "3", text: I thought the system was easy to use., low: Strongly disagree, high: Strongly agree}
    - {name: "4", text: I think that I would need the support of a technical person to be able to use this system., low: Strongly disagree, high: Strongly agree, reversed: true}
    - {name: "5", text: I found the various functions in this system were well integrated., low: Strongly disagree, high: Strongly agree}
    - {name: "6", text: I thought there was too much inconsistency in this system., low: Strongly disagree, high: Strongly agree, reversed: true}
    - {name: "7", text: I would imagine that most people would learn to use this system very quickly., low: Strongly disagree, high: Strongly agree}
    - {name: "8", text: I found the system very cumbersome to use., low: Strongly disagree, high: Strongly agree, reversed: true}
    - {name: "9", text: I felt very confident using the system., low: Strongly disagree, high: Strongly agree}
    - {name: "10", text: I needed to learn a lot of things before I could get going with this system., low: Strongly disagree, high: Strongly agree, reversed: true}
