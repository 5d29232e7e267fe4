"""Kinds of request that no bundled playbook covers. They keep "cancel my gym membership" from a workout plan."""

_KINDS = """
Cancel my subscription; Cancel the order; Renew the membership; Renew our licence; Unsubscribe me; Close my account
Pay the rent; Pay this bill; Transfer money to my savings; Run payroll; Pay the supplier; Check my bank balance
Do my tax return; Reconcile the accounts; Close the books for the month; File the VAT; Invest my savings; Get insurance
Design a logo; Draw an illustration; Make an icon; Generate an image of a cat; Design a poster; Retouch this photo
Edit the video; Record a podcast; Transcribe the audio; Add subtitles; Compose a jingle; Play a song
Write a poem; Write a short story; Tell me a joke; Write song lyrics; Write a wedding toast; Brainstorm some names
Fix the dripping tap; Repair my bike; Mend the fence; Clean the kitchen; Redecorate the living room; Service the car
Book a haircut; Make a doctor's appointment; Call the electrician; Renew my passport; Find a flat to rent
Remind me to buy milk; Set an alarm; Add this to my to-do list; Organise my inbox; Sort my notes; Plan my day
What is the capital of Peru; Who won the match; What is the weather like; When did the war end; Convert miles to km
Explain how this works; What does this function do; Explain recursion; What is the difference between these two
Approve the leave request; Request time off; Write a performance appraisal; Give her a pay rise; Make the shift rota
Train a machine learning model; Fine-tune a language model; Build a classifier; Label these images
Rotate the credentials; Renew the certificate; Reset my password; Change the DNS records; Register a domain
Recommend a film; Suggest a book to read; Give me relationship advice; Help me sleep better; Find things to do nearby
Do the thing; Make it better; Handle this; Sort it out; Update it; Fix it; Finish what we discussed; Take care of that
"""

UNCOVERED = [tuple(line.split("; ")) for line in _KINDS.strip().splitlines()]
